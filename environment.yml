# From this folder: conda env create -f environment.yml
name: naive-bayes-workshop
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
