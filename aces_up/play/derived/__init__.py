"""What follows from a state, and so is never stored in it: the prompt, the marks, the commands that
work now, and the questions for the coach.
"""
