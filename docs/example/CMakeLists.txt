cmake_minimum_required(VERSION 3.25)
project(PrintProof LANGUAGES CXX)

find_package(Unknot REQUIRED)
add_executable(print_proof print_proof.cpp)
target_link_libraries(print_proof PRIVATE Unknot::unknot)
