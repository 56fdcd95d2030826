find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED HINTS ${Python_SITELIB}/pybind11/share/cmake)

# NO_EXTRAS leaves out link-time optimisation, which takes long and gains nothing here.
pybind11_add_module(_engine NO_EXTRAS engine.cpp)
target_compile_definitions(_engine PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
target_link_libraries(_engine PRIVATE make24-internals)

if(SKBUILD)
  install(TARGETS _engine DESTINATION make24)
  if(MAKE24_CLI)
    install(TARGETS make24-cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
  endif()
endif()
