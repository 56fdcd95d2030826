# Everything needed to build and test the C++, and to build the Python package. It needs no root:
#   conda env create -f environment.yml && conda activate make24
name: make24
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.21
  - ninja
  - libboost-headers
  - cli11
  - nlohmann_json
  - fmt
  - rapidjson
  - gtest
  - python>=3.9
  - pip
  - scikit-build-core>=0.11
  - nanobind>=2.8,<3
