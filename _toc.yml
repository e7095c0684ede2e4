format: jb-book
root: chapters/00_start
chapters:
- file: chapters/10_nmf_mds_lle
- file: chapters/12_lsa
- file: chapters/13_em
