#pragma once

#include "app/options/output.h"
#include "app/pages/marking/submission.h"

namespace queenscope {

/// A file's line of `check --json`.
void printJson(Output& output, const Submission& submission);

} // namespace queenscope
