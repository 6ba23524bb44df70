"""A setting is two files of one name: its words (`.yaml`), and its world and policies (`.py`).

The module has one `World`, and policies of the form `policy(job, call)`. `opening` plays up to the branch
point. From there `faulty` gives the trace, and each repair that the words name gives its replay. `alternate`
does the whole job soundly in another way, which shows that the world does not insist on one.
A policy reads from `job` only what the goal, or a reply that it has had, would tell it.
"""
