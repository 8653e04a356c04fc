"""Fleet files in, and workbooks out."""
