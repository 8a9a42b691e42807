#include "tests/support/suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return queenscope::test::runSuites(QCoreApplication::arguments());
}
