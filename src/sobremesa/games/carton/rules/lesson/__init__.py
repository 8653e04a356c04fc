"""CARTON as a lesson in number bases: balls are called in one base, and cards show another.

It wraps the plain rules, which only ever learn of a ball when the teacher reveals it. So nothing
that they work out (marks, what a card lacks, wins) can give a conversion away.
"""
