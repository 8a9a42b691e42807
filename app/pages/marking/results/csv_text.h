#pragma once

#include <QByteArray>
#include <QString>

#include <map>
#include <vector>

namespace queenscope {

/// A table as a site or a spreadsheet has saved it. It stays in its bytes, so that what is not replaced is as
/// it was, in any code page.
class CsvText {
public:
    /// Commas, semicolons or tabs part its cells. Throws InputError.
    explicit CsvText(const QByteArray& bytes);

    /// The first is that of the headings. Blank lines and a title above it are no rows.
    [[nodiscard]] int rows() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] int columns(int row = 0) const { return static_cast<int>(m_rows.at(row).size()); }
    [[nodiscard]] char separator() const { return m_separator; }
    /// On one line. It is empty past the end of its row.
    [[nodiscard]] QString at(int row, int column) const;

    /// The whole text, with one column replaced in some rows. Those have no quotes in them.
    [[nodiscard]] QByteArray with(int column, const std::map<int, QByteArray>& cells) const;

private:
    struct Cell {
        qsizetype begin = 0;
        qsizetype end = 0;
    };

    /// Leaves `at` on the next row.
    [[nodiscard]] std::vector<Cell> readRow(qsizetype& at, char separator) const;

    QByteArray m_bytes;
    char m_separator = ',';
    std::vector<std::vector<Cell>> m_rows;
};

} // namespace queenscope
