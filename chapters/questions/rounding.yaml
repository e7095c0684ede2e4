# The last paragraph of a generated problem; lib/course/practice/fields.py fills it.
rule:
  de: Behalte beim Runden mindestens {digits} Nachkommastellen, auch in Zwischenwerten. Teile zuletzt, statt mit einem gerundeten Kehrwert zu multiplizieren.
  zh: 舍入时至少保留 {digits} 位小数，中间结果也一样。除法留到最后做，不要先把倒数舍入再相乘。
# The same, if some field asks for more than two decimals.
only_where_marked:
  de: '{rule} So genau muss es nur dort sein, wo ein Feld die Stellen nennt; sonst genügen auch zwei.'
  zh: '{rule}只有注明了小数位数的空才需要这么精确，其余的空保留两位也算对。'
