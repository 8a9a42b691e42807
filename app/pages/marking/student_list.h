#pragma once

#include "app/pages/marking/marks.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

/// Which students are listed, and in what order.
struct StudentList {
    enum class Order : std::uint8_t { Attention, Name, Mark, Reason };

    Order order = Order::Attention;
    /// Words of a name, an id, a reason or a comment. Accents and capitals do not matter.
    QString search = {};

    /// As indices of grades.
    [[nodiscard]] std::vector<int> rowsOf(const std::vector<Grade>& grades) const;
};

ListRow rowOfStudent(const Grade& grade);

} // namespace queenscope
