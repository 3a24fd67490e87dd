"""A quiz as JSON, for an instructor's own scripts."""

import json

from ..quiz import Quiz

FORMAT = 1


def quiz_json(quiz: Quiz) -> str:
    versions = [
        [
            {
                "template": template.name,
                "chapter": template.chapter,
                "text": problem.text,
                "answer": problem.solution if problem.choices else float(problem.solution),
                "tolerance": problem.tolerance,
            }
            for template, problem in version
        ]
        for version in quiz.versions
    ]
    return json.dumps({"format": FORMAT, "seed": quiz.seed, "versions": versions}, indent=1) + "\n"
