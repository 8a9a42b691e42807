#pragma once

#include <stdexcept>

namespace queenscope {

/// Something that a user typed or saved cannot be used. The message names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace queenscope
