#pragma once

#include "app/base/code/program.h"
#include "app/base/player/history.h"
#include "app/base/player/solution_index.h"

namespace queenscope {

/// Where pages are shown, and the switches that hold for all of them.
struct Display {
    /// A hall has no controls, and nobody can scroll a picture.
    enum class Medium : std::uint8_t { Desk, Hall, Picture };

    Medium medium = Medium::Desk;
    bool rays = true;
    bool numbers = true;
    CodeLanguage language = CodeLanguage::Pseudo;
    Numbering numbering = {};
    qreal textScale = 1;
    bool hasLesson = false;

    [[nodiscard]] bool isDesk() const { return medium == Medium::Desk; }
    [[nodiscard]] bool isPicture() const { return medium == Medium::Picture; }

    friend bool operator==(const Display&, const Display&) = default;
};

/// What the pages of one window, or of one export, work on.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Search& search) : player(scheduler, search), history(player), solutions(scheduler)
    {
        // First of all, so that no page sees the numbers of the problem before.
        connect(&player, &Player::searchChanged, this,
                [this] { solutions.closeUnless(player.search().problem); });
    }

    [[nodiscard]] const Display& display() const { return m_display; }
    void setDisplay(const Display& display)
    {
        if (std::exchange(m_display, display) != display)
            emit displayChanged();
    }

    Scheduler scheduler;
    Player player;
    History history;
    /// Of the player's problem, unfiltered. Whoever needs it opens it.
    SolutionIndex solutions;

signals:
    void displayChanged();

private:
    Display m_display;
};

} // namespace queenscope
