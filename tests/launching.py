"""How the tests start Chromium."""

#: The address bar's popups cost a second of processor time in every new window.
UNSEEN = """PreloadTopChromeWebUI WebUIOmniboxPopup WebUIOmniboxAimPopup
WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton"""
#: Chromium heeds only the last such option, so ours repeats what Playwright turns off.
PLAYWRIGHTS = """AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
NetworkTimeServiceQuerying AimEnabled PreconnectToSearch"""
LEAN = "--disable-features=" + ",".join(f"{PLAYWRIGHTS} {UNSEEN}".split())
