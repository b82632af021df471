"""Reading a GM's CSV file or workbook into the entries of a pack."""
