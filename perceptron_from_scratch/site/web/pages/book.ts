// A page of the book: its cells, exercises and pencil problems.

import { setUpCells } from "../lib/cells";
import { findAll } from "../lib/dom";
import { setUpExercise } from "../lib/exercises";
import { setUpPractice } from "../lib/practice";

setUpCells();
findAll(".exercise").forEach(setUpExercise);
findAll(".practice").forEach(setUpPractice);
