from course.gradebooks import student

from perceptron_from_scratch.grading.gradebooks import grades_csv


def test_excel_can_read_it_and_runs_none_of_it():
    rows = [(student("Zoë", "7"), 12345.67, [0.5]), (student("=1+1\x1b[2J", "@x"), None, [0])]
    assert grades_csv(rows, ["step"], 1e6).splitlines() == [
        "\ufeffstudent,id,late,score,max_score,step",
        "Zoë,7,,12345.67,1000000,0.5",
        "'=1+1\\x1b[2J,'@x,,,1000000,0",
    ]
