#include "app/base/wording/language.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    queenscope::speakEnglish();
    return queenscope::test::runSuites(QCoreApplication::arguments());
}
