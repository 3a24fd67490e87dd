// A page of the book: its cells, exercises and pencil problems.

import { downloadRow } from "../work/download";
import { setUpExercise } from "../work/exercise";
import "../work/notices";
import { find, findAll } from "../lib/dom";
import { Cells } from "../reading/chapter";
import { earlierEdits } from "../reading/earlier_edits";
import { keepPlace } from "../reading/place";
import { setUpPractice } from "../work/practice";

new Cells();
const keys = findAll(".cell").map((cell) => cell.dataset.key);
const here = document.body.dataset.page;
find("h1").after(earlierEdits((page, key) => page === here && !keys.includes(key)));
if (keys.length) keepPlace();
findAll(".exercise").forEach(setUpExercise);
findAll(".exercise").at(-1)?.after(downloadRow());
findAll(".practice").forEach(setUpPractice);
