#include <iostream>
#include <stdexcept>
#include <unknot/explain.h>

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Usage: print_proof DUMP NAMESPACE POD\n";
        return 2;
    }
    try {
        std::cout << unknot::explainPod({argv[1]}, argv[2], argv[3]).text;
    } catch (const std::runtime_error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
