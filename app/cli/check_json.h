#pragma once

#include "app/model/practice/submission.h"
#include "app/options/output.h"

namespace queenscope {

/// A file's line of `check --json`.
void printJson(Output& output, const Submission& submission);

} // namespace queenscope
