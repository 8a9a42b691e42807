#pragma once

#include "core/base/count.h"

#include <QDialog>

#include <functional>
#include <optional>

namespace queenscope {

/// Asks for a 64-bit number, and stays open with the reason if it will not do. It deletes itself.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    /// One thing that can be gone to by its number.
    struct Target {
        QString name;
        Count least = 0;
        std::optional<Count> most;
        std::function<void(Count)> go;
        bool complete = true; // or more may still be found
    };

    GoToDialog(std::vector<Target> targets, QWidget* parent);
};

} // namespace queenscope
