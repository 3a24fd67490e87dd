"""Marking an answer, and telling a fair problem from an unfair one."""

from dataclasses import replace

from perceptron_from_scratch.problems import Problem


def test_a_rounded_answer_may_be_out_by_one_in_its_last_place():
    problem = Problem("", "", [1 / 3], places=2)
    marks = [problem.mark(text).right for text in ["0.31", "0.32", "1/3", "0.34", "0.35", "0.3"]]
    assert marks == [False, True, True, True, False, False]


def test_a_draw_is_unfair_if_a_mistake_would_pass_or_the_rounding_is_in_doubt():
    problem = Problem("", "", [0.5], {"this": [0.6], "that": [0.7]}, places=2)
    assert problem.is_fair()
    assert not replace(problem, mistakes={"this": [0.52]}).is_fair()  # 0.51 would be both
    assert not replace(problem, mistakes={"this": [0.6], "that": [0.6]}).is_fair()
    assert not replace(problem, answer=[0.1249]).is_fair()
