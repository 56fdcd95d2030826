find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED HINTS ${Python_SITELIB}/pybind11/share/cmake)

# NO_EXTRAS leaves out link-time optimisation, which takes long and gains nothing here.
file(GLOB binding_sources CONFIGURE_DEPENDS binding/*.cpp functions/*.cpp)
pybind11_add_module(_engine NO_EXTRAS ${binding_sources})
target_include_directories(_engine PRIVATE .)
target_compile_definitions(_engine PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
target_link_libraries(_engine PRIVATE make24)
if(TARGET make24-files)
  target_link_libraries(_engine PRIVATE make24-files)
endif()

if(SKBUILD)
  install(TARGETS _engine DESTINATION make24)
  if(MAKE24_CLI)
    install(TARGETS make24-cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
  endif()
endif()
