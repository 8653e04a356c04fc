"""Fleet files in; workbooks, PDF and CSV out."""
