"""The exercises' tests. They work out the right answers without the library, so they are never
handed out. Each class's first test holds its worked examples, which a workspace shows.
"""
