cmake_minimum_required(VERSION 3.20)
project(make24-files-example LANGUAGES CXX)

find_package(make24 1.0 REQUIRED COMPONENTS files)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE make24::files)
