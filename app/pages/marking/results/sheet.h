#pragma once

#include "app/pages/marking/marks.h"
#include "app/pages/marking/results/csv_text.h"

namespace queenscope {

/// The teacher's own sheet: Moodle's grading worksheet, or Canvas's gradebook. Its headings may be in any
/// language.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    struct Filled {
        QByteArray text;
        /// How many marks went in, and then who is missing on either side, as sentences.
        QStringList report;
    };

    /// Throws InputError.
    explicit Sheet(const QString& path);

    /// The headings of the columns that could take marks.
    [[nodiscard]] QStringList columns() const;
    /// Scales each mark to the sheet's maximum. `heading` may be empty if there is just one such column.
    /// Throws InputError.
    [[nodiscard]] Filled filledWith(const Marks& marks, const QString& heading) const;

private:
    bool readAsCanvas();
    bool readAsMoodle();
    [[nodiscard]] std::optional<int> columnHeaded(const QString& heading) const;
    [[nodiscard]] int columnNamed(const QString& heading) const;
    [[nodiscard]] QString maximumOf(int column) const;
    /// For each grade, its row or 0.
    [[nodiscard]] std::vector<int> rowsOf(const std::vector<Grade>& grades) const;
    [[nodiscard]] bool names(int row, const QString& student) const;
    [[nodiscard]] QString nameIn(int row) const;

    CsvText m_table;
    Site m_site = Site::None;
    int m_idColumn = 0;
    /// Of the students' rows.
    std::map<int, QString> m_ids;
    std::vector<int> m_markColumns;
    /// In Moodle's, if it has been moved away from the grade.
    std::optional<int> m_maximumColumn;
};

} // namespace queenscope
