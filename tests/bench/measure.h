#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace queenscope::bench {

double secondsOf(const std::function<void()>& work);
double median(std::vector<double> values);
/// The value that this share of the others are below.
double percentile(std::vector<double> values, double share);
/// This process's resident memory.
double residentMegabytes();

struct Run {
    double seconds = 0;
    double megabytes = 0; // at its peak
};

/// Runs a program under GNU time, and throws its output away.
Run timeProgram(const QString& program, const QStringList& arguments);

/// Runs the baseline for `size` and each command of queenscope-cli in turn, several times over. Gives, for
/// each command, the median of its time over the baseline's in the same round, and its largest memory.
struct Ratio {
    double ofBaseline = 0;
    double seconds = 0;
    double megabytes = 0;
};
std::vector<Ratio> againstBaseline(int size, const QStringList& commands, int rounds);

/// These print a figure beside its target, and remember a miss.
void atMost(const QString& what, double value, double target, const char* unit);
void atLeast(const QString& what, double value, double target, const char* unit);
bool allTargetsMet();

void benchWalking();
void benchSeeking();
void benchListing();
void benchCounting();
void benchLookingAhead();
void benchLocalSearch();
void benchRepainting();
void benchMotion();
void benchGallery();
void benchFirstScreens();
void benchTimeline();
void benchReading();
void benchFollowing();
void benchMonkey();

} // namespace queenscope::bench
