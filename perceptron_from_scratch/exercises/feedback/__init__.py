"""Working out from a function's results what is wrong with it, as a teaching assistant would.

All that is needed is a list of calls and their right answers, so an instructor's own exercises
get the same feedback. A sentence is said only if it held on every input of its kind.

values.py       taking a value apart, and showing it briefly
evidence.py     what the learner's function did on each input
shapes.py       an answer of the wrong kind or size
relations.py    how a wrong number relates to the right one
places.py       which entries are wrong
conditions.py   when the answer is right, and when it is not
experiments.py  what happens if an input is changed
reading.py      what can be seen in the code without running it
edits.py        where one small change to the code would put it right
edges.py        guards and extreme cases
python_slips.py Python's own errors, in a beginner's words
mistakes.py     the few mistakes that are known by name
wrong_step.py   where a training run first goes astray
account.py      choosing what to say about wrong answers
message.py      the whole message
"""
