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
    // The headings are the fullest of the first rows. Above them may be a title, or Excel's `sep=;`.
    constexpr int firstRows = 10;
    m_separator = std::ranges::max({',', ';', '\t'}, {}, [&](char separator) {
        qsizetype start = at;
        std::size_t most = 0;
        for (int row = 0; row < firstRows; ++row)
            most = std::max(most, readRow(start, separator).size());
        return most;
    });
    const auto filled = [this](const std::vector<Cell>& row) {
        return std::ranges::count_if(row, [this](Cell cell) {
            return !m_bytes.mid(cell.begin, cell.end - cell.begin).replace('"', ' ').trimmed().isEmpty();
        });
    };
    while (at < m_bytes.size()) {
        if (std::vector<Cell> row = readRow(at, m_separator); filled(row) > 0)
            m_rows.push_back(std::move(row));
    }
    m_rows.erase(
        m_rows.begin(),
        std::ranges::max_element(m_rows.begin(), m_rows.begin() + std::min(rows(), firstRows), {}, filled));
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
    const QString text = QString::fromUtf8(m_bytes.mid(begin, end - begin)).simplified();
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
