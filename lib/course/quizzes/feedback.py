"""What the quiz scripts say. They fill the placeholders, in each language's format."""

from lib._support.languages import Text

REREAD = Text("Zum Nachlesen:", "建议复习：")

MESSAGES = {
    # A number as it was typed
    "readAs": Text("Gelesen als {value}", "识别为 {value}"),
    "readAsPercent": Text("Gelesen als {value} %", "识别为 {value}%"),
    "unreadable": Text(
        "Das ergibt keine eindeutige Zahl. Schreibe etwa 0,5 oder 2 1/2 oder 1/(2√5).",
        "无法读出唯一的数值。可以写成 0.5、2 1/2 或 1/(2√5) 这样的形式。",
    ),
    "ambiguous": Text(
        "Tausender oder Nachkommastellen? Schreibe 1024 ohne Trennzeichen, "
        "und 1,024 als 1,0240.",
        "分不清是千位分隔符还是小数点。1024 请不要加分隔符，1.024 请写成 1.0240。",
    ),
    "noParser": Text(
        "Rechenausdrücke lassen sich hier nicht lesen. Gib eine Dezimalzahl oder "
        "einen Bruch ein, etwa 0,5 oder 1/2.",
        "这里无法识别算式。请输入小数或分数，例如 0.5 或 1/2。",
    ),
    "shareForPercent": Text(
        "Als Anteil stimmt das. Gefragt ist er in Prozent.",
        "作为比例，这个值是对的；但题目要求用百分数表示。",
    ),
    "percentForShare": Text(
        "Das ist hundertmal so viel wie das Ergebnis. Meinst du Prozent, schreibe das "
        "Zeichen % dazu.",
        "这个值是正确结果的一百倍。如果你指的是百分数，请加上 %。",
    ),
    # One option
    "tickedTrue": Text("✓ Richtig gewählt.", "✓ 选对了。"),
    "tickedFalse": Text("✗ Gewählt, trifft aber nicht zu.", "✗ 错选：这一项不成立。"),
    "leftTrue": Text("✗ Nicht gewählt, trifft aber zu.", "✗ 漏选：这一项成立。"),
    "leftFalse": Text("✓ Richtig, das trifft nicht zu.", "✓ 不选是对的。"),
    "isTrue": Text("Das ist eine richtige Antwort.", "这一项是正确答案。"),
    "isFalse": Text("Das trifft nicht zu.", "这一项不成立。"),
    # One question
    "rightAnswer": Text("✓ Richtig.", "✓ 正确。"),
    "wrongAnswer": Text("✗ Noch nicht richtig.", "✗ 还不对。"),
    "finallyWrong": Text("✗ Mindestens eine Angabe ist falsch.", "✗ 至少有一处答错。"),
    "openAnswer": Text("Es fehlt noch eine Antwort.", "还有未作答的内容。"),
    "unreadableAnswer": Text(
        "Ein Feld mit „?“ ließ sich nicht lesen.", "标有“?”的输入无法识别。"
    ),
    "tickMissing": Text(
        "✗ Was du gewählt hast, stimmt, aber es fehlt mindestens ein Haken.",
        "✗ 已选的都对，但至少漏选了一项。",
    ),
    "wrongAndMissing": Text(
        "✗ Mindestens ein Haken ist falsch, und mindestens einer fehlt.",
        "✗ 既有错选，也有漏选。",
    ),
    "noCriterion": Text("Nichts davon", "以上都没有答到"),
    "selfScored": Text("Von dir bewertet.", "已自评。"),
    "unscored": Text(
        "Noch nicht bewertet: Klappe die Musterantwort auf und hake ab.",
        "尚未自评：请展开参考答案并勾选要点。",
    ),
    "revised": Text(
        "Diese Frage wurde seit deiner Antwort überarbeitet. Sieh sie dir noch "
        "einmal an.",
        "你作答之后，这道题有过修改，请再看一遍。",
    ),
    "points": Text("Punkte: {earned} von {possible}", "得分：{earned} / {possible}"),
    # A whole quiz
    "reread": REREAD,
    "stillUnscored": Text(
        "Vorläufig: Freie Antworten zählen erst, wenn du sie bewertet hast. "
        "Offen ist noch Nr. {numbers}.",
        "这是暂定得分：问答题要自评后才计分。尚未自评的题号：{numbers}。",
    ),
    "stillUnreadable": Text(
        "Eingaben, die sich nicht lesen ließen, zählen nicht: Nr. {numbers}.",
        "无法识别的输入不计分，题号：{numbers}。",
    ),
    "firstScore": Text(
        "Erste Auswertung: {earned} von {possible}. Sie bleibt in deinem Fortschritt "
        "stehen.",
        "首次得分：{earned} / {possible}。学习进度中会保留这个成绩。",
    ),
    "goThere": Text("Hinspringen", "前往"),
    "changed": Text(
        "Seit der Auswertung hat sich etwas geändert. Werte noch einmal aus.",
        "计分之后内容有改动，请重新计算得分。",
    ),
    "startOver": Text("Antworten löschen", "清空作答"),
    "confirmStartOver": Text(
        "Diese Antworten löschen und von vorn beginnen?", "要清空这些作答，重新开始吗？"
    ),
    # The exam's clock
    "timeLeft": Text("Noch {time}", "剩余 {time}"),
    "timeOver": Text("Zeit um seit {time}", "已超时 {time}"),
    "timeTaken": Text("Gebraucht: {time}", "用时 {time}"),
    "start": Text("Uhr starten", "开始计时"),
    "pause": Text("Pause", "暂停"),
    "resume": Text("Weiter", "继续"),
    # The site's pager
    "notInSite": Text(
        "Die Website enthält die Nummern 1 bis {last}. Nummer {number} bekommst du "
        "in JupyterLab.",
        "网站上只有第 1 至 {last} 号。第 {number} 号可以在 JupyterLab 中生成。",
    ),
    "examRunning": Text(
        "Deine Klausur Nr. {number} läuft noch:", "你的第 {number} 份试卷仍在计时："
    ),
    "examPaused": Text(
        "Deine Klausur Nr. {number} wartet auf dich:",
        "你的第 {number} 份试卷还没做完：",
    ),
    "kept": Text(
        "Deine Antworten bleiben unter Nummer {number} erhalten.",
        "你的作答仍保留在第 {number} 号下。",
    ),
}
