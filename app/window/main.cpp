#include "app/window/opening.h"

int main(int argc, char** argv)
{
    return queenscope::openWindow(argc, argv);
}
