// A page of the book: its cells, exercises and pencil problems.

import { setUpCells } from "../lib/cells";
import { findAll } from "../lib/dom";
import { downloadRow } from "../work/download";
import { setUpExercise } from "../work/exercise";
import "../work/notices";
import { setUpPractice } from "../work/practice";

setUpCells();
findAll(".exercise").forEach(setUpExercise);
findAll(".exercise").at(-1)?.after(downloadRow());
findAll(".practice").forEach(setUpPractice);
