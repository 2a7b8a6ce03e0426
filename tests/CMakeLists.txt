find_package(Qt6 REQUIRED COMPONENTS Test)
# The system's Python, because that is the one for which installer/dependencies installs modules.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
if(NOT MSVC)
    add_compile_options(-O0) # Tests spend their time waiting.
endif()

file(GLOB core_sources CONFIGURE_DEPENDS core/*.cpp core/*.h)
add_executable(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE unknot_core Qt6::Test)
target_compile_definitions(core_tests PRIVATE TESTS="${CMAKE_CURRENT_SOURCE_DIR}")

file(GLOB window_sources CONFIGURE_DEPENDS window/*)
add_executable(window_tests ${window_sources})
target_link_libraries(window_tests PRIVATE unknot_ui Qt6::Test)
target_compile_definitions(window_tests PRIVATE PYTHON="${PYTHON}")
set_target_properties(core_tests window_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF UNITY_BUILD_BATCH_SIZE 0)

add_executable(window_driver faults/window_driver.cpp window/console.cpp)
target_link_libraries(window_driver PRIVATE unknot_ui Qt6::Test)
target_compile_definitions(window_driver PRIVATE PYTHON="${PYTHON}")

add_executable(window_probe EXCLUDE_FROM_ALL bench/window_probe.cpp)
target_link_libraries(window_probe PRIVATE unknot_ui Qt6::Test)

add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz/readers.cpp fuzz/answers.cpp fuzz/storage_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE unknot_core)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)

set(python_tests ${PYTHON} -m suite)
set(on_a_lab ${PYTHON} -m lab run --)
set(with_heartbeats ${PYTHON} -m lab run --heartbeats --)
set(with_real_nodes ${PYTHON} -m lab run --real-nodes --)
add_test(NAME core COMMAND core_tests)
add_test(NAME offline COMMAND ${python_tests} offline)
add_test(NAME live COMMAND ${on_a_lab} ${python_tests} live)
add_test(NAME waits COMMAND ${with_heartbeats} ${python_tests} waits)
add_test(NAME replicas COMMAND ${on_a_lab} ${python_tests} replicas)
add_test(NAME deploys COMMAND ${on_a_lab} ${python_tests} deploys)
add_test(NAME disks COMMAND ${with_real_nodes} ${python_tests} disks)
add_test(NAME moves COMMAND ${with_real_nodes} ${python_tests} moves)
set(on_a_screen xvfb-run --auto-servernum "--server-args=-screen 0 1440x900x24 -nolisten tcp")
set(needing_real_nodes fixesTheDeadlockOnRealNodes bringsTheDataBackAfterAPowerCut growsAFullDisk movesAStuckPod
    evacuatesAPool staysOnWatchWhileMinimised)
add_test(NAME window COMMAND ${with_heartbeats} ${on_a_screen} $<TARGET_FILE:window_tests> --all-but ${needing_real_nodes})
# Its own range of displays, since both can start at once.
add_test(NAME window-on-nodes COMMAND ${with_real_nodes} ${on_a_screen} --server-num=200 $<TARGET_FILE:window_tests> ${needing_real_nodes})
add_test(NAME faults COMMAND ${PYTHON} -m faults --sample 48 --labs 1 --allow-unreached 8)
# Three queues. Two labs with real nodes would starve each other's kubelets on two cores, and the third queue ends before
# the busy ones of the first begin.
set_tests_properties(window-on-nodes disks moves PROPERTIES RESOURCE_LOCK real-nodes)
set_tests_properties(live faults offline core PROPERTIES RESOURCE_LOCK first-lab)
set_tests_properties(window waits replicas deploys PROPERTIES RESOURCE_LOCK second-lab)
set_tests_properties(window-on-nodes live window PROPERTIES COST 2)
set_tests_properties(core offline live waits disks moves replicas deploys window window-on-nodes faults PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} TIMEOUT 3000
    ENVIRONMENT "UNKNOT_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};QT_QPA_PLATFORM=xcb;QTEST_FUNCTION_TIMEOUT=900000")
