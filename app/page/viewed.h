#pragma once

namespace queenscope {

/// A model that has a view, and reacts to a new one.
template <typename View>
class Viewed {
public:
    virtual ~Viewed() = default;

    [[nodiscard]] const View& view() const { return m_view; }
    virtual void setView(const View& view) = 0;
    template <typename Change>
    void update(const Change& change)
    {
        View changed = m_view;
        change(changed);
        setView(changed);
    }

protected:
    View m_view; // NOLINT(readability-identifier-naming): it is the model's own
};

} // namespace queenscope
