#pragma once

#include "app/gui/pages/pages.h"
#include "app/gui/widgets/canvas.h"

namespace queenscope {

/// The present slide's title and note, which stand above the pages while presenting.
class NoteBand : public Canvas {
    Q_OBJECT

public:
    /// It has a styling of its own, since its zoom does not follow that of the pages.
    NoteBand(const Styling& own, const Shared& shared, const Pages& pages);

    /// Takes the height that the note needs in a window of this size.
    void fitTo(QSize window);

protected:
    void paintScene(const Painter& draw) override;

private:
    Shared m_shared;
    const Pages& m_pages;
};

} // namespace queenscope
