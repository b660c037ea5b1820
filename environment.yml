# In this folder: conda env create -f environment.yml
name: naive-bayes-workshop
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9
  - filelock>=3.13
  - ipywidgets>=8.1
  - jupyterlab>=4.4
  - lazy-loader>=0.6
  - markupsafe>=2.1
  - matplotlib-base>=3.9
  - numpy>=2
  - packaging>=23
  - pandas>=3
  - psutil>=5.9
  - pyarrow>=20
  - python-calamine>=0.6,<0.13
  - regex>=2024.11
  - scikit-learn>=1.9
  - scipy>=1.15
  - segno>=1.6
  - threadpoolctl>=3.5
  - tqdm>=4.66
  - tornado>=6.5
  - traitlets>=5.9
  - typst-py>=0.15
  - xlsxwriter>=3.2
  # For lesson 13's Dask cell, and for `pytest notebooks/solutions`
  - dask-core>=2025.1
  - hypothesis
  - nbval
  - pytest-xdist
  # The kit itself, and a newer chardet than conda-forge has
  - pip
  - pip:
      - chardet>=7.8
      - --editable .
