#pragma once

#include "app/base/follow/followed.h"

// What a followed program prints, held against its search and against the true solutions.
namespace queenscope {

Claims claimsOf(const Followed& followed, AnswerKey& key);

/// Only what can mean nothing else is a fault here, since a program may also print what it is doing, or print
/// nothing.
void checkOutput(Followed& followed, const Claims& claims, AnswerKey& key);

/// For a program about queens whose search cannot be followed. Its size is not certain either, so the output
/// is wrong only if it is right for no size.
void checkOutputAlone(Followed& followed, const Claims& claims, AnswerKey& key);

} // namespace queenscope
