"""Files that hold several texts: workbooks and mails."""
