"""Practice in number bases: rounds of conversions that adapt to each pupil."""
