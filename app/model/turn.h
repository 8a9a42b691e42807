#pragma once

#include <stop_token>

namespace queenscope {

/// A turn at the cores, for one slice of work that nobody asked for. A new problem can start ten such jobs,
/// which all at once would crowd out the work that was asked for.
class Turn {
public:
    /// Waits behind all who came earlier, or until told to stop.
    explicit Turn(const std::stop_token& stop);
    ~Turn();
    Turn(const Turn&) = delete;
    Turn(Turn&&) = delete;
    Turn& operator=(const Turn&) = delete;
    Turn& operator=(Turn&&) = delete;
};

} // namespace queenscope
