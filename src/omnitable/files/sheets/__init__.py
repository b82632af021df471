"""Weapons and enemies from spreadsheets: CSV files, and .xlsx and .ods workbooks."""
