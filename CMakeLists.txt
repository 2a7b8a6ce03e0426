cmake_minimum_required(VERSION 3.25)
project(Unknot VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Network Sql Widgets Charts Svg LinguistTools)
find_package(LibArchive REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # Its name since 0.8.
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness, ccache gives up on every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(NOT MSVC)
    # Designated initializers leave members out on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # Executables too, so that they can share a precompiled header with the libraries.
    add_compile_options(-fPIC)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
add_compile_definitions(QT_NO_KEYWORDS UNKNOT_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/include)

set(UNKNOT_COMMON_HEADERS
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QRegularExpression> <QSet>
    <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <stop_token> <variant> <vector>)

# Makes the sources of one folder a static library, with the libraries that this layer may use.
function(unknot_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} ${ARGN})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

include(installer/install.cmake)
