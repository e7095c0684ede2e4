title: Unüberwachtes Lernen / 无监督学习
author: ""
copyright: "2026"
# The languages that readers can choose from. Any besides de and zh comes from its
# catalogue in chapters/translations.
languages: [de, zh, en]
# What a first visit shows if the browser's language is not among them.
default_language: en
# Readers choose their exam. `exam` (★) or `textbook` (◆) fixes the site to that route.
route: ""
only_build_toc_files: true
exclude_patterns: [_build, ".*", "**.ipynb_checkpoints"]

repository:
  # The one place for the repository's address. While it is empty, the site shows
  # neither a repository button nor a Binder button.
  url: ""
  branch: main

execute:
  execute_notebooks: cache
  timeout: 900
  stderr_output: warn # a missing glyph or a numerical warning fails `make book`

parse:
  myst_enable_extensions: [dollarmath]

sphinx:
  extra_extensions:
    - unsupervised_book.site
    - sphinx-mathjax-offline
    - sphinx.ext.autodoc
    - sphinx.ext.napoleon
  config:
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_merge_streams: true
    nb_ipywidgets_js: {}
    html_use_index: false
    html_domain_indices: false
    autodoc_member_order: bysource
    autodoc_typehints: none
    autodoc_default_options:
      exclude-members: >-
        set_fit_request, set_inverse_transform_request, set_score_request, set_output,
        get_feature_names_out
    napoleon_use_ivar: true
    strip_signature_backslash: true # or attributes lose their trailing underscore
    toc_object_entries_show_parents: hide
