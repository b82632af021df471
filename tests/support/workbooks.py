"""Writes rows as a spreadsheet program would save them."""

import csv
import io
import re
from datetime import date

import openpyxl
from odf import opendocument, table, text


def rows_of(csv_text):
    """What looks like a number becomes one, as it does when it is typed."""
    return [
        [float(cell) if re.fullmatch(r"-?\d+(\.\d+)?", cell) else cell or None for cell in row]
        for row in csv.reader(io.StringIO(csv_text))
    ]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx_book(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def ods_book(**sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(row if hasattr(row, "qname") else ods_row(row))
        # LibreOffice writes out the empty rest of a formatted sheet.
        empty = table.TableCell(numbercolumnsrepeated=1024)
        sheet.addElement(ods_row([empty], numberrowsrepeated=1_000_000))
    return book


def ods_row(values, **attributes):
    row = table.TableRow(**attributes)
    for value in values:
        row.addElement(value if hasattr(value, "qname") else ods_cell(value))
    return row


def ods_cell(value, **attributes):
    if value is None:
        return table.TableCell(**attributes)
    if isinstance(value, date):
        attributes |= {"valuetype": "date", "datevalue": value.isoformat()}
    elif isinstance(value, int | float):
        attributes |= {"valuetype": "float", "value": value}
    cell = table.TableCell(**{"valuetype": "string", **attributes})
    cell.addElement(text.P(text=str(value)))
    return cell


def xlsx(**sheets):
    return saved(xlsx_book(**sheets))


def ods(**sheets):
    return saved(ods_book(**sheets))


def as_file(csv_text, format):
    if format == "csv":
        return csv_text.encode()
    return {"xlsx": xlsx, "ods": ods}[format](Sheet1=rows_of(csv_text))
