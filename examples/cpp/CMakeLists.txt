cmake_minimum_required(VERSION 3.20)
project(make24-example LANGUAGES CXX)

find_package(make24 1.0 REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE make24::make24)

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE make24::make24)
