#include "app/pages/marking/results/csv_text.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QStringConverter>

namespace queenscope {

CsvText::CsvText(const QByteArray& bytes) : m_bytes(bytes)
{
    const QByteArray mark = "\xEF\xBB\xBF";
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw Refusal(Words::tr("it is a workbook or a ZIP; save the sheet as CSV"));
    if (QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8) != QStringConverter::Utf8)
        m_bytes = mark + textOf(bytes).toUtf8();
    qsizetype at = m_bytes.startsWith(mark) ? mark.size() : 0;
    // Excel's own way to name the separator.
    if (m_bytes.mid(at, 4) == "sep=")
        std::ignore = readRow(at, '\n');
    while (at < m_bytes.size() && QChar::isSpace(static_cast<uchar>(m_bytes[at])))
        ++at;
    m_separator = std::ranges::max({',', ';', '\t'}, {}, [&](char separator) {
        qsizetype start = at;
        return readRow(start, separator).size();
    });
    while (at < m_bytes.size()) {
        m_rows.push_back(readRow(at, m_separator));
        if (std::ranges::all_of(m_rows.back(), [&](Cell cell) {
                return m_bytes.mid(cell.begin, cell.end - cell.begin).replace('"', ' ').trimmed().isEmpty();
            }))
            m_rows.pop_back();
    }
    if (m_rows.empty())
        throw Refusal(Words::tr("it is empty"));
}

std::vector<CsvText::Cell> CsvText::readRow(qsizetype& at, char separator) const
{
    std::vector<Cell> cells{{at, at}};
    for (bool isQuoted = false; at < m_bytes.size(); cells.back().end = ++at) {
        const char letter = m_bytes[at];
        if (letter == '"' && QByteArrayView(m_bytes).sliced(cells.back().begin).trimmed().startsWith('"'))
            isQuoted = !isQuoted;
        if (!isQuoted && (letter == '\n' || letter == '\r')) {
            ++at;
            break;
        }
        if (!isQuoted && letter == separator)
            cells.push_back({at + 1, at + 1});
    }
    return cells;
}

QString CsvText::at(int row, int column) const
{
    if (column >= columns(row))
        return {};
    const auto [begin, end] = m_rows[row][column];
    const QString text = QString::fromUtf8(m_bytes.mid(begin, end - begin)).trimmed();
    return text.size() > 1 && text.startsWith('"') && text.endsWith('"')
               ? text.mid(1).chopped(1).replace(R"("")", R"(")").trimmed()
               : text;
}

QByteArray CsvText::with(int column, const std::map<int, QByteArray>& cells) const
{
    QByteArray text;
    qsizetype done = 0;
    for (const auto& [row, value] : cells) {
        // A spreadsheet may leave out the empty cells at the end of a row.
        const int missing = std::max(0, column + 1 - columns(row));
        const auto [begin, end] = m_rows[row][column - missing];
        text += m_bytes.mid(done, (missing > 0 ? end : begin) - done) + QByteArray(missing, m_separator) +
                (value.contains(m_separator) ? '"' + value + '"' : value);
        done = end;
    }
    return text + m_bytes.mid(done);
}

} // namespace queenscope
