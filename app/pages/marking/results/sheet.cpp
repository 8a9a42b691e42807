#include "app/pages/marking/results/sheet.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"

#include <QRegularExpression>
#include <QSet>

namespace queenscope {

namespace {

constexpr std::size_t mostSheetBytes = std::size_t{64} << 20;

QByteArray bytesOfSheet(const QString& path)
{
    if (QFileInfo(path).size() > static_cast<qint64>(mostSheetBytes))
        refuseAsTooLarge(mostSheetBytes);
    return readBytesAt(path.toStdU16String());
}

/// Its last point or comma is the decimal one.
std::optional<double> numberInCell(QString text)
{
    static const QRegularExpression grouping(R"([., \x{a0}\x{202f}](?=.*[.,]))");
    bool isNumber = false;
    const double number = text.remove(grouping).replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Without accented letters, which a spreadsheet may have saved in another code page.
QStringList plainWordsOf(const QString& name)
{
    static const QRegularExpression other("[^a-z0-9 ,]");
    return name.normalized(QString::NormalizationForm_C)
        .toLower()
        .replace('_', ' ')
        .remove(other)
        .replace(',', ' ')
        .split(' ', Qt::SkipEmptyParts);
}

/// The same for `Ana Ruiz` and `Ruiz, Ana`.
QString lookupKey(const QString& text)
{
    QStringList words = text.normalized(QString::NormalizationForm_C)
                            .toCaseFolded()
                            .replace(',', ' ')
                            .split(' ', Qt::SkipEmptyParts);
    words.sort();
    return words.join(' ');
}

} // namespace

Sheet::Sheet(const QString& path) : m_table(bytesOfSheet(path))
{
    if (!readAsCanvas() && !readAsMoodle())
        throw Refusal(tr("it is neither Moodle's grading worksheet, with rows such as Participant 17, nor "
                         "Canvas's gradebook, with a column ID"));
}

bool Sheet::readAsCanvas()
{
    static const QRegularExpression assignment(R"(\(\d+\)$)");
    static const QRegularExpression letter(R"(\p{L})");
    std::optional<int> ids;
    for (int column = 0; column < m_table.columns(); ++column) {
        // In German, Moodle has that heading too, but words below it.
        if (!ids && m_table.at(0, column).toUpper() == "ID" &&
            !m_table.at(std::min(1, m_table.rows() - 1), column).contains(letter))
            ids = column;
        else if (m_table.at(0, column).contains(assignment))
            m_markColumns.push_back(column);
    }
    if (!ids) {
        m_markColumns.clear();
        return false;
    }
    m_site = Site::Canvas;
    m_idColumn = *ids;
    for (int row = 1; row < m_table.rows(); ++row) {
        if (const QString id = m_table.at(row, m_idColumn); !id.isEmpty())
            m_ids[row] = id.section('.', 0, 0);
    }
    return true;
}

bool Sheet::readAsMoodle()
{
    static const QRegularExpression participant(R"(^(\D+)(\d+)$)");
    for (m_idColumn = 0; m_idColumn < m_table.columns() && m_table.rows() > 1; ++m_idColumn) {
        const QString word = participant.match(m_table.at(1, m_idColumn)).captured(1);
        for (int row = 1; row < m_table.rows(); ++row) {
            if (const auto match = participant.match(m_table.at(row, m_idColumn));
                match.hasMatch() && match.captured(1) == word)
                m_ids[row] = match.captured(2);
        }
        if (2 * std::ssize(m_ids) >= m_table.rows())
            break;
        m_ids.clear();
    }
    m_site = Site::Moodle;
    if (const auto grade = columnHeaded("grade"), most = columnHeaded("maximum grade"); grade && most) {
        m_maximumColumn = most;
        m_markColumns = {*grade};
        return !m_ids.empty();
    }
    // In any language, the grade stands just before its maximum, which is the same in every row.
    for (int column = m_idColumn + 1; column + 1 < m_table.columns() && !m_ids.empty(); ++column) {
        const auto most = numberInCell(maximumOf(column));
        const auto fits = [&](const auto& student) {
            const QString grade = m_table.at(student.first, column);
            return numberInCell(m_table.at(student.first, column + 1)) == most &&
                   (grade.isEmpty() || numberInCell(grade));
        };
        if (most > 0 && std::ranges::all_of(m_ids, fits)) {
            std::erase(m_markColumns, column - 1); // everyone has full marks already
            m_markColumns.push_back(column);
        }
    }
    return !m_ids.empty();
}

std::optional<int> Sheet::columnHeaded(const QString& heading) const
{
    for (int column = 0; column < m_table.columns(); ++column) {
        if (m_table.at(0, column).toLower() == heading)
            return column;
    }
    return std::nullopt;
}

QStringList Sheet::columns() const
{
    return mapped<QStringList>(m_markColumns, [this](int column) { return m_table.at(0, column); });
}

QString Sheet::maximumOf(int column) const
{
    if (m_site == Site::Moodle)
        return m_table.at(m_ids.begin()->first, m_maximumColumn.value_or(column + 1));
    for (int row = 1; row < m_table.rows(); ++row) {
        if (!m_ids.contains(row) && numberInCell(m_table.at(row, column)))
            return m_table.at(row, column);
    }
    return {};
}

int Sheet::columnNamed(const QString& heading) const
{
    if (m_markColumns.empty())
        throw Refusal(m_site == Site::Moodle ? tr("it has no grade with a maximum beside it; the assignment "
                                                  "must be graded in points, not on a scale")
                                             : tr("it has no column for an assignment, such as Queens (77)"));
    std::vector<int> named = m_markColumns;
    std::erase_if(named, [&](int column) {
        const QString own = m_table.at(0, column).toCaseFolded();
        const QString wanted = heading.trimmed().toCaseFolded();
        return !wanted.isEmpty() && own != wanted && own.section(" (", 0, -2) != wanted;
    });
    if (named.size() != 1)
        throw Refusal(tr("name one of its columns for the marks: %1").arg(columns().join("; ")));
    return named.front();
}

bool Sheet::names(int row, const QString& student) const
{
    const QStringList wanted = plainWordsOf(student);
    for (int column = 0; column < m_table.columns(row); ++column) {
        const QStringList words = plainWordsOf(m_table.at(row, column));
        if (std::ranges::all_of(wanted, [&](const QString& word) { return words.contains(word); }))
            return true;
    }
    return false;
}

QString Sheet::nameIn(int row) const
{
    const bool hasTwoNames = m_site == Site::Canvas && m_idColumn == 2;
    const QString name = m_site == Site::Moodle
                             ? m_table.at(row, m_idColumn + 1)
                             : m_table.at(row, 0) + (hasTwoNames ? ", " + m_table.at(row, 1) : QString());
    return QString("%1 (%2)").arg(name, m_ids.at(row));
}

std::vector<int> Sheet::rowsOf(const std::vector<Grade>& grades) const
{
    QMultiHash<QString, int> byId;
    QHash<QString, QSet<int>> byCell;
    for (const auto& [row, id] : m_ids) {
        byId.insert(id, row);
        for (int column = 0; column < m_table.columns(); ++column) {
            if (column != m_idColumn && !contains(m_markColumns, column) &&
                !m_table.at(row, column).isEmpty())
                byCell[lookupKey(m_table.at(row, column))] << row;
        }
    }
    // In Moodle, a group's number may be some other student's. So the names must bear most of the numbers
    // out.
    std::ptrdiff_t agreement = 0;
    for (const Grade& grade : grades) {
        if (m_site == Site::Moodle && grade.student.site == m_site && byId.contains(grade.student.id))
            agreement += names(byId.value(grade.student.id), grade.student.name) ? 1 : -4;
    }
    auto rows = mapped<std::vector<int>>(grades, [&](const Grade& grade) {
        const Student& student = grade.student;
        if (student.site == m_site)
            return byId.count(student.id) == 1 && (m_site == Site::Canvas || agreement > 0 ||
                                                   names(byId.value(student.id), student.name))
                       ? byId.value(student.id)
                       : 0;
        const QSet<int> found = byCell.value(lookupKey(
            student.site == Site::Gradescope && byCell.contains(lookupKey(student.id)) ? student.id
                                                                                       : student.ownName));
        return found.size() == 1 ? *found.begin() : 0;
    });
    // A row that two students would share gets neither's mark.
    QHash<int, int> counts;
    for (const int row : rows)
        ++counts[row];
    std::ranges::replace_if(
        rows, [&](int row) { return counts[row] > 1; }, 0);
    return rows;
}

Sheet::Filled Sheet::filledWith(const Marks& marks, const QString& heading) const
{
    const int column = columnNamed(heading);
    const QString maximum = maximumOf(column);
    const double most = numberInCell(maximum).value_or(0);
    if (most <= 0)
        throw Refusal(tr("it gives no points possible for %1").arg(m_table.at(0, column)));
    const bool hasCommas = maximum.lastIndexOf(',') > maximum.lastIndexOf('.') ||
                           (!maximum.contains('.') && m_table.separator() == ';');

    const std::vector<int> rows = rowsOf(marks.grades);
    if (std::ranges::count(rows, 0) == std::ssize(rows))
        throw Refusal(tr("none of the students is in it, so it may be of another assignment or site"));
    std::map<int, QByteArray> cells;
    std::map<int, QString> absent = m_ids;
    QStringList unknown;
    QStringList unmarked;
    QStringList excused;
    QStringList replaced;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Grade& grade = marks.grades[i];
        const QString name =
            grade.student.ownName + (grade.student.id.isEmpty() ? QString() : " (" + grade.student.id + ')');
        const QString before = m_table.at(rows[i], column);
        absent.erase(rows[i]);
        if (rows[i] == 0 || !grade.mark() || (!before.isEmpty() && !numberInCell(before))) {
            (rows[i] == 0 ? unknown : !grade.mark() ? unmarked : excused) << name;
            continue;
        }
        const QByteArray points = QByteArray::number(*grade.mark() * most / 100, 'f', 2);
        if (!before.isEmpty() && numberInCell(before) != points.toDouble())
            replaced << name;
        cells[rows[i]] = QByteArray(points).replace('.', hasCommas ? ',' : '.');
    }
    QStringList report{tr("%Ln mark(s) went into %1, out of %2.", nullptr, static_cast<int>(cells.size()))
                           .arg(m_table.at(0, column), maximum)};
    const auto tell = [&](const QString& sentence, const QStringList& who) {
        if (!who.isEmpty())
            report << sentence.arg(who.join("; "));
    };
    tell(tr("Not filled in, since a person must look: %1."), unmarked);
    tell(tr("In the sheet, but not in the download: %1."),
         mapped<QStringList>(absent, [this](const auto& student) { return nameIn(student.first); }));
    tell(tr("In the download, but not in the sheet: %1."), unknown);
    tell(tr("Left as it was, since the cell holds a word such as EX: %1."), excused);
    tell(tr("An earlier mark was replaced: %1."), replaced);
    if (std::ranges::any_of(marks.grades,
                            [](const Grade& grade) { return !grade.amendment.comment.isEmpty(); }))
        report << tr("Your comments are not in the sheet. They go with the feedback pages.");
    return {m_table.with(column, cells), report};
}

} // namespace queenscope
