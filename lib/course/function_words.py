"""Words that make a question a sentence, but say nothing about its subject.

IDF does not tame them: help pages seldom ask or say "I", so "what" and "my" weigh as
much as technical terms. And a cosine ignores length, so even a light word scores
high when it is the only one known.
"""

_GERMAN = """
    der die das den dem des ein eine einen einem einer eines kein keine keinen
    ich mich mir du dich dir er ihn ihm sie es wir uns ihr ihnen man sich
    mein meine meinen meinem meiner meines dein deine sein seine ihre ihren ihrem ihrer
    unser unsere dies diese dieser dieses diesen diesem etwas nichts jemand
    wie was wer wen wem wo wann warum wieso weshalb wozu woher wohin womit
    welche welcher welches welchen welchem viel viele
    bin bist ist sind war waren habe hast hat haben werde wird werden wurde gibt geht
    kann kannst können könnte muss müssen soll sollen sollte darf will möchte
    und oder aber denn dass ob wenn weil als also auch nur noch schon nicht sehr so
    da dann dort hier jetzt bitte ja nein doch mal
    in im ins an am auf aus bei beim bis durch für gegen mit nach ohne um über unter
    von vom vor zu zum zur
"""
_ENGLISH = """
    the an this that these those some any no not something anything
    me my you your he him his she her it its we us our they them their
    how what who whom whose where when why which much many
    am is are was were be been do does did have has had
    can could may might must shall should will would want
    and or but if because as than then so also too very just there here please yes
    about at by for from in into of on to with without
"""
_CHINESE = """
    的 地 得 了 着 过 吗 呢 吧 啊 呀 嘛 么
    我 你 您 他 她 它 我们 你们 他们 它们 自己 这 那 这个 那个 这些 那些 这样 那样
    这里 那里 这是 一个 一些 一下 个
    什么 怎么 怎样 怎么样 怎么办 如何 为什么 为何 哪 哪个 哪些 哪里 哪儿 谁 多少 几
    是 是否 不是 有 没有 没 不 能 不能 能够 能否 可以 会 要 想 想要 应该 请 请问
    和 与 或 或者 但 但是 而 如果 因为 所以 也 都 就 还 还是 才 很 太
    在 把 将 被 给 让 对 从 向 到 为 于 以 用 中 里
"""
FUNCTION_WORDS = frozenset((_GERMAN + _ENGLISH + _CHINESE).split())
